import { type ImgHTMLAttributes, type ReactNode, useInsertionEffect } from 'react';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
const held = new Set<string>();

function hold(src: string): void {
  if (held.has(src)) return;
  held.add(src);
  const quoted = JSON.stringify(src);
  sheet.insertRule(`img[data-picture=${quoted}] { content: url(${quoted}) }`);
}

/**
 * One of the app's own images, which stays loaded. Chromium fetches a `src` anew at each return to a screen, and keeps
 * every decoded copy; only a style rule holds on to its image, also when the launcher frees the caches.
 */
export function Picture({
  src,
  alt,
  ...rest
}: ImgHTMLAttributes<HTMLImageElement> & { readonly src: string; readonly alt: string }): ReactNode {
  useInsertionEffect(() => hold(src), [src]);
  return <img data-picture={src} alt={alt} {...rest} />;
}
