import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.js';

export default defineConfig(tests, { testDir: '.', testMatch: '*.pictures.ts', timeout: 600_000 });
