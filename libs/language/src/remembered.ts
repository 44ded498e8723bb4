/** Works a value out once for each pair of objects, and holds it no longer than either is held. */
export function remembered<One extends object, Other extends object, Value extends object | boolean>(
  workOut: (one: One, other: Other) => Value,
): (one: One, other: Other) => Value {
  const known = new WeakMap<One, WeakMap<Other, Value>>();
  return (one, other) => {
    let values = known.get(one);
    if (!values) known.set(one, (values = new WeakMap()));
    let value = values.get(other);
    if (value === undefined) values.set(other, (value = workOut(one, other)));
    return value;
  };
}

/** Works a value out when it is first wanted. It may be nothing. */
export function once<Value>(workOut: () => Value): () => Value {
  let known: { readonly value: Value } | undefined;
  return () => (known ??= { value: workOut() }).value;
}
