import { Fragment, isValidElement, options, type VNode } from 'preact';
import 'preact/compat';

// The pages are written to React's rules. These are those that preact/compat leaves out.

// A key or a tap can come before the next frame, and must find the dialog open and its guard up.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

const normalise = options.vnode?.bind(options);
options.vnode = (node) => {
  const isElement = typeof node.type === 'string';
  if (isElement) adjust(node);
  if (isElement || node.type === Fragment) keyByPosition(node.props.children);
  normalise?.(node);
};

function adjust(element: VNode<Record<string, unknown>>): void {
  const { props } = element;
  // The browser's `change` waits until a field is left, so a form would not know of half-typed
  // text. It also follows `input`, and a render between the two would take a tick back.
  if ('onChange' in props) {
    props.oninput = props.onChange;
    delete props.onChange;
  }
  // A number never equals the field's text, so each render would set it again, under an open list.
  if (typeof props.value === 'number') props.value = String(props.value);
  // A browser heeds the attribute only once for each document.
  if ('autoFocus' in props) element.ref ??= focusIfAsked;
}

/** Preact would hand a field without a key, and its typed text, to a neighbour of the same kind. */
function keyByPosition(children: unknown): void {
  if (!Array.isArray(children)) return;
  children.forEach((child, index) => {
    // The first has none, so that it stays itself when it is the only one.
    if (index > 0 && isValidElement(child)) child.key ??= `at ${index}`;
  });
}

function focusIfAsked(field: HTMLElement | null): void {
  if (field?.hasAttribute('autofocus')) field.focus();
}
