/** Runs in the page. Tells what is on screen, and which controls a pointer can reach. */
export function lookAround(muteLabels: string[]) {
  const selector =
    'button, a, label, input, textarea, summary, canvas, [tabindex], [role=option], [role=group]:has(input[type=range])';
  const reachable = [...document.querySelectorAll(selector)].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (width <= 1 || !element.contains(hit) || element.matches(':disabled')) return [];
    const words = element.ariaLabel || element.textContent || element.tagName;
    // Figures are left out, or every new score would look like a new control.
    const name = words.replace(/[\d\s]+/g, ' ').slice(0, 40);
    const takesText = element.matches('textarea, input:not([type]), input[type=text], input[type=search]');
    return [{ element, control: { name, left, top, width, height, takesText } }];
  });
  // Where the sound has been switched off, the one thing to do is to switch it on again.
  const muting = reachable.filter(
    ({ element }) => muteLabels.includes(element.textContent) && element.querySelector(':checked'),
  );
  const play = document.querySelector<HTMLElement>('[data-phase]');
  const isDialog = document.querySelector('[role=dialog]') !== null;
  const frame = document.querySelector('main')?.closest<HTMLElement>('[data-game]');
  const heading = document.querySelector('h1')?.textContent.replace(/\d+/g, '');
  const title = play ? 'play' : heading === 'Trio Arcade' ? 'launcher' : heading;
  return {
    screen: [frame?.dataset.game, title, isDialog && 'dialog'].filter(Boolean).join(' '),
    text: document.body.innerText,
    controls: (muting.length > 0 ? muting : reachable).map(({ control }) => control),
    isPassing: !isDialog && (!document.querySelector('main') || ['countdown', 'over'].includes(play?.dataset.phase)),
    isPlaying: !isDialog && ['waiting', 'playing'].includes(play?.dataset.phase),
  };
}
