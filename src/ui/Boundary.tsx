import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  fallback: ReactNode;
  /** When this changes, the children get another try. */
  attempt: unknown;
  children: ReactNode;
}

/** Keeps an error in drawing from taking the page with it. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate({ attempt }: BoundaryProps, before: { failed: boolean }): void {
    if (before.failed && attempt !== this.props.attempt) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
