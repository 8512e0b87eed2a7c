import { type ImgHTMLAttributes, type ReactNode, useEffect } from 'react';

const held = new Map<string, HTMLImageElement>();

/** An image that stays loaded. Otherwise Chromium fetches it at each return to a screen, and keeps every decoded copy. */
export function Picture({
  src,
  alt,
  ...rest
}: ImgHTMLAttributes<HTMLImageElement> & { readonly src: string; readonly alt: string }): ReactNode {
  useEffect(() => {
    if (!held.has(src)) held.set(src, Object.assign(new Image(), { src }));
  }, [src]);
  return <img src={src} alt={alt} {...rest} />;
}
