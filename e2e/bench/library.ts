import { Arcade } from '../support/arcade';
import { importMaps } from '../support/so-long-steps';
import { type Bench, median, repeat } from './measure';
import { using } from './windows';

/** Runs in the page: from the click on `button` until every card in view has its picture. */
async function timeOpening(button: HTMLElement) {
  const isDrawn = (card: Element) => {
    const canvas = card.querySelector('canvas');
    return card.getBoundingClientRect().top > innerHeight - 20 || canvas?.hasAttribute('width');
  };
  const began = performance.now();
  button.click();
  for (;;) {
    await new Promise(requestAnimationFrame);
    const cards = [...document.querySelectorAll('main li:has(canvas)')];
    if (cards.length > 0 && cards.every(isDrawn)) return performance.now() - began;
  }
}

function openingMs(count: number, rounds: number) {
  return using(new Arcade(), async (arcade) => {
    await arcade.start('--player', 'bench', '--game', 'so_long');
    await arcade.button('Your maps').click();
    await importMaps(arcade, count);
    // Each round is a new start, so that nothing is cached.
    const times = await repeat(rounds, async () => {
      await arcade.restart('--game', 'so_long');
      return arcade.button('Your maps').evaluate(timeOpening);
    });
    return median(times);
  });
}

export async function library({ quick, report }: Bench) {
  const rounds = quick ? 1 : 5;
  const fewMs = await openingMs(50, rounds);
  const manyMs = await openingMs(quick ? 100 : 5000, rounds);
  report('library', manyMs / fewMs);
  report('library-ms', manyMs);
  report('library-baseline-ms', fewMs);
}
