import { h, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Piece } from '../shared/schema.ts';
import type { ViewProps } from '../state/view.ts';
import { Dialog, labelled, nameField } from '../widgets/dialog.ts';
import { Choice, namesOf, Picker } from '../widgets/pickers.ts';
import { objectNamesOn } from './load-map.ts';
import type { Answers } from './pieces.ts';

interface PieceDialogProps extends ViewProps {
  title: string;
  verb: string;
  questions: Piece['ask'];
  /** Any that it lacks start as the first that they can be. */
  answers: Answers;
  /** With one, the dialog asks for a name too. */
  suggestedName?: string;
  run(answers: Answers, name: string): unknown;
}

/** Asks what a piece needs to know, such as a chest's item or where a door leads. */
export function PieceDialog({
  editor,
  open,
  title,
  verb,
  questions,
  suggestedName,
  run,
  ...given
}: PieceDialogProps): VNode {
  const [chosen, setChosen] = useState(given.answers);
  const [objects, setObjects] = useState<{ stage?: string; names: string[] }>({ names: [] });
  const entries = Object.entries(questions);
  const stageKey = entries.flatMap(([, each]) => ('objectOn' in each ? each.objectOn : []))[0];
  const answers = Object.fromEntries(
    entries.map(([key, each]) => {
      const options = 'objectOn' in each ? objects.names : namesOf(open, each);
      const isOtherStage = 'to' in each && each.to === 'stage';
      return [
        key,
        options.includes(chosen[key])
          ? chosen[key]
          : (options.find((name) => !isOtherStage || name !== open.place?.stage) ?? options[0]),
      ];
    }),
  );
  const stage = answers[stageKey];
  useEffect((): void => {
    const { of: screen } = Object(questions[stageKey]);
    if (stage)
      editor.attempt(objectNamesOn(editor, screen, stage).then((names) => setObjects({ stage, names })));
  }, [stage]);

  function submit({ name }: Record<string, string>): unknown {
    const missing = entries.find(
      ([key, each]) => !answers[key] || ('objectOn' in each && objects.stage !== stage),
    );
    if (missing) throw new Error(`choose its ${missing[0]}`);
    return run(answers, name);
  }

  const fields = entries.map(([key, each]) => {
    const choice = {
      label: key,
      value: answers[key],
      onPick: (name?: string) => setChosen({ ...answers, [key]: name! }),
    };
    return labelled(
      key,
      'objectOn' in each
        ? h(Choice, { ...choice, options: objects.names })
        : h(Picker, { editor, open, ...choice, reference: each, isBare: true }),
    );
  });
  return h(
    Dialog,
    { editor, title, action: { label: verb, run: submit } },
    suggestedName !== undefined && nameField(suggestedName),
    fields,
  ) as VNode;
}
