import { Children, cloneElement, createContext, isValidElement, type ReactNode, useContext } from 'react';

/** Brings a message up to date, if what it reports is over. Notices, messages and toasts all pass through it. */
export const Rewording = createContext((message: string): string => message);

/** Rewords the text among `children`, and in their paragraphs. */
export function useCurrentWords(children: ReactNode): ReactNode {
  const reword = useContext(Rewording);
  const update = (nodes: ReactNode): ReactNode =>
    Children.map(nodes, (node) => {
      if (typeof node === 'string') return reword(node);
      const isParagraph = isValidElement<{ children?: ReactNode }>(node) && node.type === 'p';
      return isParagraph ? cloneElement(node, undefined, update(node.props.children)) : node;
    });
  return update(children);
}
