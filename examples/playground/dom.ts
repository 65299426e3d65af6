type Attributes = Readonly<Record<string, string | number>>;
type Child = Node | string;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Strings become text nodes, so pasted markup is never parsed. */
function fill<T extends Element>(element: T, attributes: Attributes, children: readonly Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

export function html(tag: string, attributes: Attributes = {}, children: readonly Child[] = []): HTMLElement {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, children: readonly Child[] = []): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export const note = (text: string): HTMLElement => html('p', { class: 'note' }, [text]);
export const problem = (text: string): HTMLElement => html('p', { class: 'error', role: 'alert' }, [text]);

/** Ties an element to facts, so that it lights up with whatever else has one of them. */
export const about = (facts: readonly number[]): Attributes => ({ 'data-facts': facts.join(' ') });

/** Lights up what shares a fact with the element under the pointer or, failing that, the one in focus. */
export function followAttention(root: HTMLElement): void {
  const holderOf = (target: unknown) => (target instanceof Element ? target.closest('[data-facts]') : null);
  const factsOf = (element: Element | null): string[] => element?.getAttribute('data-facts')?.split(' ') ?? [];
  const light = (target: unknown): void => {
    const facts = new Set(factsOf(holderOf(target) ?? holderOf(document.activeElement)));
    for (const element of root.querySelectorAll('[data-facts]'))
      element.classList.toggle(
        'lit',
        factsOf(element).some((fact) => facts.has(fact)),
      );
  };
  for (const type of ['pointerover', 'focusin']) root.addEventListener(type, ({ target }) => light(target));
  for (const type of ['pointerleave', 'focusout']) root.addEventListener(type, () => light(null));
}
