import dialogPolyfill from 'dialog-polyfill';
import './dialog.css';

// Safari has <dialog> from 15.4. Before that, each is given its methods as it is first shown.
if (typeof HTMLDialogElement === 'undefined') {
  document.documentElement.classList.add('no-dialog');
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
