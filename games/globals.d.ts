// Every JavaScript host has this, but the language's own library leaves it out.
declare function structuredClone<Value>(value: Value): Value;

/** Set by the bundler. It is true only in the build that the tests make for themselves. */
declare const WITH_TEST_GAME: boolean;
