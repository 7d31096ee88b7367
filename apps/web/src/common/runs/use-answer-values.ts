import type { JsonObject } from '@interlock/shared';
import { useEffect, useState } from 'react';

/** The forms on screen, each with the key of its question. */
const forms = new Map<(values: JsonObject) => void, string>();

/**
 * Holds the values in a question's form. A question may have one form in the panel and another beside its card, so an
 * edit is copied to every form with the same key. Otherwise Approve in one form would ignore an amount changed in the
 * other.
 */
export function useAnswerValues(key: string, initial: JsonObject): [JsonObject, (values: JsonObject) => void] {
  const [values, setValues] = useState(initial);
  useEffect(() => {
    forms.set(setValues, key);
    return () => void forms.delete(setValues);
  }, [key]);

  function setInEveryForm(next: JsonObject): void {
    for (const [set, otherKey] of forms) if (otherKey === key) set(next);
  }
  return [values, setInEveryForm];
}
