/** Shows the element, and puts the keyboard there. As a `ref`, it does so when the element appears. */
export function bringIntoView(element: HTMLElement | null | undefined): void {
  element?.scrollIntoView({ block: 'center', inline: 'center' });
  element?.focus({ preventScroll: true });
}
