/**
 * Runs in the page. Lists the texts that an edge cuts off, that spill out of their control, or that break inside a word;
 * scrolling down to a text is fine. A user's own text, which stands in `<bdi>`, may end in an ellipsis.
 */
export function findCutText() {
  const cut = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.textContent.trim() || !element.checkVisibility() || element.closest('.visually-hidden')) continue;
    const isUsers = element.closest('bdi') !== null;
    const range = document.createRange();
    for (const { 0: word, index } of node.textContent.matchAll(/(?<!\S)\p{L}{2,20}(?!\p{L})/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1 && !isUsers) cut.push(word);
    }
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(element).fontSize) * 0.35;
    let scrolls = false;
    for (let holder = element; holder && text.width > 0; holder = holder.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(holder);
      const box = holder.getBoundingClientRect();
      if (box.width <= 1) break;
      if (isUsers && (textOverflow === 'ellipsis' || webkitLineClamp !== 'none')) break;
      scrolls ||= overflowY === 'auto';
      if (overflowX === 'visible' && !holder.matches('button, .option, .panel, .badge')) continue;
      const sideways = text.left < box.left - 1 || text.right > box.right + 1;
      const upright = !scrolls && (text.top < box.top - slack || text.bottom > box.bottom + slack);
      if (!sideways && !upright) continue;
      cut.push(node.textContent);
      break;
    }
  }
  return cut;
}

/** Runs in the page. Lists the controls that lie outside the window or their stage with no way to scroll to them, and a page that scrolls sideways. */
export function findOutside() {
  const outside = [];
  for (const element of document.querySelectorAll('button, label, .input, .panel, .dialog, .scene-stage')) {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    if (width <= 1 || !element.checkVisibility() || element.closest('.visually-hidden')) continue;
    const room = (element.closest('.play-stage') ?? document.body).getBoundingClientRect();
    let sideways = left < room.left - 1 || right > room.right + 1;
    let upright = top < room.top - 1 || bottom > room.bottom + 1;
    for (let holder = element.parentElement; holder; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      sideways &&= overflowX !== 'auto';
      upright &&= overflowY !== 'auto';
    }
    if (sideways || upright) outside.push(element.outerHTML.slice(0, 120));
  }
  for (const { scrollWidth, clientWidth, className } of document.querySelectorAll('.screen-body, .dialog'))
    if (scrollWidth > clientWidth + 1) outside.push(`${className} scrolls sideways`);
  return outside;
}
