// The part of zod that a game from outside gets. The whole of it would all have to be shipped, and promised.
export {
  array,
  boolean,
  enum,
  int,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  tuple,
  union,
  type output,
  type ZodObject,
  type ZodType,
} from 'zod';
