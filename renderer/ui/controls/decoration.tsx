import { Component, type ReactNode } from 'react';
import { WhenLoaded } from './when-loaded';

/** Wraps optional, lazily loaded content, which is left out if it fails. The root logs the error. */
export class Decoration extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return !this.state.failed && <WhenLoaded>{this.props.children}</WhenLoaded>;
  }
}
