/** `Shape`, with other types for some of its fields. */
export type With<Shape, Fields> = Omit<Shape, keyof Fields> & Readonly<Fields>;
