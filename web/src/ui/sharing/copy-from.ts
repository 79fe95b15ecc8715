/** By selection, since a page over plain HTTP has no `navigator.clipboard`. Says whether it worked. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  return document.execCommand('copy');
}
