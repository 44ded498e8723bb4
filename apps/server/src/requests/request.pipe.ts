import { type Type, type ValidationError, ValidationPipe } from '@nestjs/common';
import { type Fault, InvalidRequest, type Path } from '@whichone/contract';
import * as classValidator from 'class-validator';
import { type Dto, instantiate } from './instantiate.js';

/** A rule may count on those before it, and on a value being there. */
const CHECKING = { stopAtFirstError: true, skipUndefinedProperties: true, forbidUnknownValues: false };

/**
 * Nest's pipe, set up to hand on the JSON exactly as it was sent.
 *
 * @throws InvalidRequest for the first fault
 */
export class RequestPipe extends ValidationPipe {
  constructor(dto: Dto) {
    super({
      expectedType: dto,
      validateCustomDecorators: true,
      validatorPackage: classValidator,
      transformerPackage: {
        plainToInstance: <T>(type: Type<T>, json: unknown) => instantiate(type as Dto, json) as T,
        classToPlain: (instance: object) => instance,
      },
      exceptionFactory: (errors) => faultOf(errors, []),
    });
  }

  /** `JSON.parse` makes `__proto__` an ordinary key, which a payload or a tag may have. */
  protected override stripProtoKeys(): void {
    // They stay.
  }

  /** Given to the constructor, options would make the pipe hand on its instance. */
  protected override validate(instance: object): classValidator.ValidationError[] {
    return classValidator.validateSync(instance, CHECKING);
  }
}

/** An object's own faults come before those of the objects in it. */
function faultOf(errors: readonly ValidationError[], path: Path): InvalidRequest {
  const own = errors.find(({ constraints = {} }) => Object.keys(constraints).length > 0);
  const first = own ?? errors[0];
  if (!first) return new InvalidRequest(path, 'is not valid');

  const { property, constraints = {}, children = [] } = first;
  const here = [...path, /^\d+$/.test(property) ? Number(property) : property];
  if (!own) return faultOf(children, here);

  const { obeys, ...plain } = constraints;
  const fault: Fault = obeys ? (JSON.parse(obeys) as Fault) : { reason: Object.values(plain).join() };
  return new InvalidRequest([...here, ...(fault.path ?? [])], fault.reason);
}
