import { useCommonStrings } from '@muster/web/i18n';
import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../controls/buttons';
import { EmptyState } from './states';

function Crash({ description }: { description?: string }): ReactNode {
  const t = useCommonStrings();
  return (
    <EmptyState
      role="alert"
      level="h1"
      icon={<TriangleAlert />}
      title={t('errors.crashTitle')}
      description={description ?? t('errors.crash')}
    >
      <Button onClick={() => location.reload()}>{t('errors.refresh')}</Button>
    </EmptyState>
  );
}

interface Props {
  /** A change of it, such as a new path, gives the children another try. */
  resetKey?: string;
  /** In place of the words for any page. */
  description?: string;
  children: ReactNode;
}

/** Keeps a screen's render error from taking the navigation with it. */
export class CrashBoundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = (): { crashed: boolean } => ({ crashed: true });

  override componentDidUpdate(previous: Props): void {
    if (this.state.crashed && previous.resetKey !== this.props.resetKey) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crash description={this.props.description} /> : this.props.children;
  }
}
