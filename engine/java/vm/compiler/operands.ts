/**
 * What is known of the operand stack within one block. A local or a constant that is pushed is not copied
 * but used where it is, which halves the code: the engine then parses it sooner and inlines more of it.
 */
export class Operands {
  /** By slot: what stands for its variable. */
  private readonly aliases: (string | undefined)[] = [];
  private readonly nonNull: Set<string>;

  /** `receiver` is a local that is never null. */
  constructor(receiver?: string) {
    this.nonNull = new Set(receiver ? [receiver] : []);
  }

  /** A slot that has been popped keeps its value until another is pushed. */
  at(slot: number): string {
    return this.aliases[slot] ?? `s${slot}`;
  }

  isAlias(slot: number): boolean {
    return this.aliases[slot] !== undefined;
  }

  /** With no alias, the slot's own variable is about to be set. */
  set(slot: number, alias?: string): void {
    this.aliases[slot] = alias;
    if (!alias) this.nonNull.delete(`s${slot}`);
  }

  /** The statements that put values in their own variables: all, or those that a local stands for. */
  settle(height: number, local?: string): string {
    let code = '';
    if (local) this.nonNull.delete(local);
    for (let slot = 0; slot < height; slot++) {
      const alias = this.aliases[slot];
      if (!alias || (local && alias !== local)) continue;
      code += `s${slot}=${alias};`;
      this.set(slot);
    }
    return code;
  }

  /** Notes that a variable is not null. Returns whether that is news. */
  learnNonNull(variable: string): boolean {
    const { nonNull } = this;
    return nonNull.size < nonNull.add(variable).size;
  }
}
