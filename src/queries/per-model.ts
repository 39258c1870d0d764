import type { Model } from '../model/model';

/** Works something out once for each model. A new model is a new key, so nothing is ever stale. */
export function perModel<Value>(derive: (model: Model) => Value): (model: Model) => Value {
  const values = new WeakMap<Model, Value>();
  return (model) => {
    if (!values.has(model)) values.set(model, derive(model));
    return values.get(model) as Value;
  };
}
