import { t } from '../../texts/translate';
import { ask } from './ipc';
import { showToast } from './toasts';

export function copyText(text: string): void {
  void ask('app.copy', { text }).then(() => showToast(t('common.copied')));
}
