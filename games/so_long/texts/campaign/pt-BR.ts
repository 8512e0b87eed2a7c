import type { Translation } from '../../../text/catalogue';
import type { campaign as english } from './en';

export const campaign: Translation<typeof english> = {
  worlds: {
    forest: 'Bosque dos Sussurros',
    ruins: 'Ruínas de Âmbar',
    frost: 'Picos Gelados',
    marsh: 'Brejo dos Vaga-lumes',
    castle: 'A Velha Fortaleza',
  },
  maps: {
    clearing: 'A Clareira',
    fork: 'A Bifurcação',
    'fairy-ring': 'Anel das Fadas',
    'shut-gate': 'Portão Fechado',
    'old-orchard': 'Velho Pomar',
    clover: 'Trevo da Sorte',
    butterfly: 'Borboleta',
    'great-oak': 'Grande Carvalho',
    trapdoor: 'Alçapão',
    colonnade: 'A Colunata',
    'spiral-stair': 'Escada Caracol',
    'twin-halls': 'Salões Gêmeos',
    hourglass: 'A Ampulheta',
    ziggurat: 'O Zigurate',
    'skeleton-key': 'Chave Mestra',
    'sunken-vault': 'Cripta Submersa',
    'thin-ice': 'Gelo Fino',
    icicles: 'Pingentes de Gelo',
    'frozen-lake': 'Lago Congelado',
    crevasse: 'A Fenda',
    'tall-pine': 'Pinheiro Alto',
    snowflake: 'Floco de Neve',
    whiteout: 'Nevasca',
    'winter-palace': 'Palácio de Inverno',
  },
};
