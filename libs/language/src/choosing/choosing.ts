import type { Choice } from '../message.js';
import { respelt } from '../reading/respell.js';
import type { Scene } from '../reading/scene.js';
import { once } from '../remembered.js';
import type { Indices } from '../sets.js';
import { verdictOn } from './choose.js';

/** What a message says of one list's options, allowing for typos. Many rules ask, so each part is worked out once. */
export class Choosing {
  /** The scene with its typos mended, if it has any. */
  readonly mended = once(() => respelt(this.scene));
  private readonly asTyped = once(() => verdictOn(this.scene));
  private readonly asMended = once(() => {
    const scene = this.mended();
    return scene && verdictOn(scene);
  });

  constructor(private readonly scene: Scene) {}

  get understood(): Choice | undefined {
    return this.asTyped().understood ?? this.asMended()?.understood;
  }

  get choice(): Choice | undefined {
    const choice = this.asTyped().choice();
    const second = choice?.kind === 'pick' ? undefined : this.asMended()?.choice();
    return second ? { ...second, isWhole: false } : choice;
  }

  mentioned(isUnordered?: boolean): Indices {
    return (this.asMended() ?? this.asTyped()).mentioned(isUnordered);
  }
}
