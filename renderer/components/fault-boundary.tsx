import { Component, type ReactNode } from 'react';
import { goHome, useNavigation } from '../state/navigation';
import { showVerdicts, useOpenedReplay } from '../state/openings';

/** A screen that fails leads back to the launcher. The root reports the error. */
export class FaultBoundary extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    showVerdicts([]);
    useOpenedReplay.setState({ run: null });
    // A launcher that fails would only fail again.
    if (useNavigation.getState().visits.length > 1) goHome();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
