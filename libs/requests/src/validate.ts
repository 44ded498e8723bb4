import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import { fieldsOf, isLeftOut, type RequestClass } from './field.js';

type Request = Readonly<Record<string, unknown>>;
type Check = (request: Request) => boolean;

const checks = new Map<RequestClass, readonly Check[]>();

/**
 * The first of the request's own fields that breaks a rule of class-validator.
 *
 * `validateSync` collects a class's rules anew for every object, which costs a tenth of a whole turn. So the
 * same rules are collected once and tried first, and only a request that fails one takes the long way.
 */
export function firstError(dto: RequestClass, request: Request): ValidationError | undefined {
  const known = checks.get(dto) ?? checksOf(dto);
  checks.set(dto, known);
  if (known.every((passes) => passes(request))) return undefined;
  return validateSync(Object.assign(new dto(), request), { stopAtFirstError: true })[0];
}

function checksOf(dto: RequestClass): Check[] {
  const storage = getMetadataStorage();
  return storage.getTargetValidationMetadatas(dto, '', false, false).flatMap((rule) => {
    const { propertyName: property, constraints, each } = rule;
    const field = fieldsOf(dto).get(property) ?? {};
    return storage
      .getTargetValidatorConstraints(rule.constraintCls)
      .map(({ instance }): Check => (object) => {
        const value = object[property];
        if (isLeftOut(field, value)) return true;
        const context = { targetName: dto.name, object, property, value, constraints };
        const passes = (item: unknown): boolean => instance.validate(item, context) === true;
        return each && Array.isArray(value) ? value.every(passes) : passes(value);
      });
  });
}
