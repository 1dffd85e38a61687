// Who is playing. A friend takes a seat with a gamepad or their part of the keyboard, and keeps it from screen
// to screen. Player 1 needs no seat: they have every device that no friend has.

/** One connection of a gamepad. `id` names its model, so two pads may have the same. */
export interface Pad {
  readonly id: string;
  readonly stick: readonly number[];
}

export class Seats {
  readonly #room: () => number;
  readonly #plugged = new Set<Pad>();
  /** A pad that has been unplugged stays here, so that it can have its seat back. */
  readonly #holders = new Map<number, Pad | 'keyboard'>();
  /** What player 1 has used in this screen or to enter it, the latest last. */
  #used: (Pad | 'other')[] = [];

  /** `room` gives the most players that the running screen takes. */
  constructor(room: () => number) {
    this.#room = room;
  }

  /** What a friend is playing with, if they are playing in this screen. */
  deviceOf(player: number): Pad | 'keyboard' | undefined {
    const holder = player <= this.#room() ? this.#holders.get(player) : undefined;
    return holder === 'keyboard' || this.#plugged.has(holder!) ? holder : undefined;
  }

  playerOn(pad: Pad): number {
    const player = this.#seatOf(pad);
    return player && player <= this.#room() ? player : 1;
  }

  /** Whether some gamepad could join. */
  get hasSparePad(): boolean {
    return [...this.#plugged].some((pad) => this.#isSpare(pad));
  }

  plugIn(pad: Pad): void {
    this.#plugged.add(pad);
    // If player 1 has lost a pad of this model too, the first one back is theirs.
    const isLostTwin = (other: Pad | string): boolean =>
      typeof other !== 'string' && other.id === pad.id && !this.#plugged.has(other);
    const mine = this.#used.findIndex(isLostTwin);
    if (mine >= 0) return void (this.#used[mine] = pad);
    const [player] = [...this.#holders].find(([, holder]) => isLostTwin(holder)) ?? [];
    if (player) this.#holders.set(player, pad);
  }

  unplug(pad: Pad): void {
    this.#plugged.delete(pad);
  }

  /** Player 1 has pressed something on this pad, or on another kind of device. */
  noteUse(device: Pad | 'other'): void {
    this.#used = [...this.#used.filter((each) => each !== device), device];
  }

  enterScreen(): void {
    this.#used = this.#used.slice(-1);
  }

  /** Joins or leaves. Returns false if the pad can do neither. */
  togglePad(pad: Pad): boolean {
    if (this.playerOn(pad) > 1) return this.#holders.delete(this.playerOn(pad));
    const free = [2, 3, 4].filter((player) => player <= this.#room() && !this.deviceOf(player));
    // A seat that waits for an unplugged pad is the last to be given away.
    const player = free.find((each) => !this.#holders.has(each)) ?? free.at(0);
    if (!player || !this.#isSpare(pad)) return false;
    this.#holders.set(player, pad);
    this.#used = this.#used.filter((each) => each !== pad);
    return true;
  }

  /** Joins or leaves, unless a gamepad has that seat. */
  toggleKeyboard(player: number): void {
    const device = this.deviceOf(player);
    if (device === 'keyboard') this.#holders.delete(player);
    else if (!device && player <= this.#room()) this.#holders.set(player, 'keyboard');
  }

  #seatOf(pad: Pad): number | undefined {
    for (const [player, holder] of this.#holders) if (holder === pad) return player;
    return undefined;
  }

  /** The only device that player 1 plays with is not taken from them. */
  #isSpare(pad: Pad): boolean {
    return !this.#seatOf(pad) && !(this.#used.length === 1 && this.#used[0] === pad);
  }
}
