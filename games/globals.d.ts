// Every JavaScript host has this, but the language's own library leaves it out.
declare function structuredClone<Value>(value: Value): Value;
