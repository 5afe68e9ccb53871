/** The choice that a person meant, whatever capitals, full-width letters or spaces round it they typed. */
export function respelled<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
): Choice | undefined {
  const plain = typed.normalize('NFKC').trim().toLowerCase();
  return (
    choices.find((choice) => choice === typed) ??
    choices.find((choice) => choice.toLowerCase() === plain)
  );
}
