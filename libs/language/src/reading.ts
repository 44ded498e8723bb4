import { isRanking } from './choosing/by-fact.js';
import { Choosing } from './choosing/choosing.js';
import { isBareNumber, isNoun, termsIn } from './choosing/terms.js';
import { agreementIn, agreementTo } from './controls/agreement.js';
import { amountTo, isNoise, rejects, repairIn, stopIn } from './controls/controls.js';
import { equalLabels } from './controls/exact-label.js';
import { listNamedIn, returnCueIn } from './controls/lists.js';
import { leadingVerb, referenceIn } from './controls/references.js';
import type {
  Agreement,
  CatalogRequest,
  Choice,
  Listing,
  Message,
  Nameable,
  NamedList,
  Reference,
  Stop,
  Words,
} from './message.js';
import { accountFor } from './reading/accounts.js';
import { is, isCourtesy, isHarmless } from './reading/pieces.js';
import { hasReservation } from './reading/rest.js';
import { NO_LIST, sceneOf, unknownIn, wholeOf, type Scene } from './reading/scene.js';
import { partOf, type Text } from './reading/text.js';
import { changesTopic, isDescription } from './reading/topic.js';

/** Stands in for any list, to see whether a message would count its way along one. */
const ANY_LIST: Listing = { options: [{ label: '' }] };

/** A message in one language. */
export class Reading implements Message {
  private readonly scenes = new Map<Listing['options'], Scene>();
  private readonly choosings = new Map<Scene, Choosing>();
  private bareScene: Scene | undefined;

  /** `original` still has what the channel added. */
  constructor(
    readonly text: Text,
    private readonly original = text.source,
    readonly isTooLong = false,
  ) {}

  get stop(): Stop | undefined {
    return stopIn(this.bare);
  }

  get yes(): Agreement | undefined {
    return agreementIn(this.bare);
  }

  get repair(): Message['repair'] {
    return repairIn(this.bare);
  }

  get keepsChoosing(): boolean {
    return amountTo(this.bare.pieces, 'keepChoosing', 'yes', 'okay', 'no', 'choosing');
  }

  get isHesitation(): boolean {
    return (
      amountTo(this.bare.pieces, 'hesitation', 'okay') &&
      this.bare.pieces.every((piece) => !is(piece, 'okay') || !this.yes)
    );
  }

  get isNoise(): boolean {
    return isNoise(this.bare);
  }

  get optsOut(): boolean {
    return amountTo(this.bare.pieces, 'optOut');
  }

  get rejects(): boolean {
    return rejects(this.bare);
  }

  get isBareNumber(): boolean {
    const said = this.bare.pieces.filter((piece) => !isCourtesy(piece));
    return said.length > 0 && said.every((piece) => isBareNumber(piece) || is(piece, 'and', 'alongWith'));
  }

  get isBareValue(): boolean {
    const said = this.bare.pieces.filter((piece) => !isCourtesy(piece));
    return (
      said.length > 0 &&
      said.every(
        (piece) =>
          isBareNumber(piece) ||
          is(piece, 'and', 'alongWith') ||
          (is(piece, 'fact') && !is(piece, 'position') && !isRanking(piece)),
      )
    );
  }

  get isStrayWord(): boolean {
    const [piece, another] = this.bare.pieces.filter((each) => !isCourtesy(each));
    return piece !== undefined && !another && unknownIn(this.bare, [piece]).length > 0;
  }

  get isPosition(): boolean {
    const mayCount =
      this.text.phrases.some(({ kind }) => kind === 'position') || this.choosing(this.bare).mended();
    const choice = mayCount ? this.choosing(this.beside(ANY_LIST)).understood : undefined;
    return choice?.via === 'position' && ['pick', 'out_of_range', 'exclusion'].includes(choice.kind);
  }

  get isDescription(): boolean {
    return isDescription(this.bare) || this.ranksOptions;
  }

  get hasReservation(): boolean {
    return hasReservation(this.bare, wholeOf(this.bare));
  }

  get changesTopic(): boolean {
    return changesTopic(this.bare) && !this.ranksOptions;
  }

  get isCommand(): boolean {
    return leadingVerb(this.bare)?.isHosts ?? false;
  }

  get verb(): string | undefined {
    return leadingVerb(this.bare)?.name;
  }

  get reference(): Reference | undefined {
    return referenceIn(this.bare);
  }

  equalsLabels(list: Listing): readonly number[] {
    return equalLabels(this.beside(list), () => this.bare);
  }

  choose(list: Listing): Choice | undefined {
    return this.choosing(this.beside(list)).choice;
  }

  mentions(list: Listing): readonly number[] {
    return this.choosing(this.beside(list)).mentioned(list.isUnordered);
  }

  agreesTo(list: Listing, indices: readonly number[]): Agreement | undefined {
    return agreementTo(sceneOf(this.text, list), indices);
  }

  returnsTo(list: Listing): ReturnType<Message['returnsTo']> {
    if (!this.text.phrases.some(({ kind }) => kind === 'return' || kind === 'returnTo')) return undefined;
    const cue = returnCueIn(this.beside(list));
    return (
      cue && { isToEarlier: cue.isToEarlier, rest: cue.goesOn ? this.part((at) => at >= cue.to) : undefined }
    );
  }

  hasNounOf(list: Listing): boolean {
    const { pieces } = this.beside(list);
    const terms = termsIn(pieces);
    return pieces.some((piece) => !terms.includes(piece) && (piece.nouns.length > 0 || is(piece, 'thing')));
  }

  namesList(widgets: readonly Nameable[]): NamedList | undefined {
    const name = listNamedIn(widgets.length > 0 ? this.beside({ options: widgets }) : this.bare);
    if (!name) return undefined;
    const rest = this.part((at) => at < name.from || at >= name.to);
    const saysNothing = rest.bare.pieces.every(
      (piece) => isHarmless(piece) || isNoun(piece) || is(piece, 'article', 'choosing', 'chosen', 'it'),
    );
    return { list: name.list, rest: saysNothing && !rest.isPosition ? undefined : rest };
  }

  requests(catalog: readonly Nameable[]): CatalogRequest | undefined {
    if (catalog.length === 0) return undefined;
    const scene = this.beside({ options: catalog });
    const choice = this.choose(scene.list);
    const isOneName =
      scene.clauses.filter(({ pieces }) => termsIn(pieces).length > 0).length === 1 ||
      (choice?.kind === 'pick' && choice.indices.length === 1);
    if (choice?.via !== 'label' || !isOneName || this.isPosition) return undefined;
    const verb = choice.kind === 'pick' ? choice.verb : this.verb;
    if (verb !== undefined && !this.text.verbs.includes(verb)) return undefined;
    if (choice.kind === 'pick')
      return { indices: choice.indices, isWhole: choice.isWhole, verb, rest: choice.rest };
    const fitsAll = choice.kind === 'several' && unknownIn(scene, scene.pieces).length === 0;
    return fitsAll ? { indices: choice.indices, isWhole: choice.isWhole, verb } : undefined;
  }

  words(lists: readonly Listing[], rest?: string): Words[] {
    const scenes = lists
      .map(({ options }) => this.scenes.get(options))
      .filter((scene) => scene !== undefined)
      .map((scene) => this.choosing(scene).mended() ?? scene);
    return accountFor(this.original, scenes.length > 0 ? scenes : [this.bare], rest);
  }

  /** How many words neither the language nor any one of `lists` knows. */
  unknownWords(lists: readonly Listing[]): number {
    const count = (scene: Scene): number => unknownIn(scene, scene.pieces).length;
    return lists.reduce(
      (least, list) => (least === 0 ? 0 : Math.min(least, count(this.beside(list)))),
      count(this.bare),
    );
  }

  private get bare(): Scene {
    return (this.bareScene ??= sceneOf(this.text, NO_LIST));
  }

  /** "The cheapest" describes an option even where no price is known. */
  private get ranksOptions(): boolean {
    const { pieces, clauses } = this.bare;
    const isOfAName = (piece: (typeof pieces)[number]): boolean =>
      isHarmless(piece) || isNoun(piece) || is(piece, 'fact', 'article', 'choosing', 'chosen');
    return (
      pieces.some((piece) => is(piece, 'fact') && !is(piece, 'position')) &&
      pieces.some((piece) => is(piece, 'article', 'noun')) &&
      pieces.every(isOfAName) &&
      !clauses.some(({ isQuestion }) => isQuestion)
    );
  }

  private beside(list: Listing): Scene {
    let scene = this.scenes.get(list.options);
    if (!scene) this.scenes.set(list.options, (scene = sceneOf(this.text, list, () => this.bare)));
    return scene;
  }

  private choosing(scene: Scene): Choosing {
    let choosing = this.choosings.get(scene);
    if (!choosing) this.choosings.set(scene, (choosing = new Choosing(scene)));
    return choosing;
  }

  private part(keeps: (at: number) => boolean): Reading {
    return new Reading(partOf(this.text, keeps));
  }
}
