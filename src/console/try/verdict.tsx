import { Alert, Button, Stack } from "@mantine/core";
import { CircleCheck, CircleQuestionMark, CircleX } from "lucide-react";
import { VERDICTS } from "../records/badges.js";
import { Question } from "../records/question.js";
import type { CheckResult } from "../session/client.js";

const MEANINGS = {
  accept: { icon: <CircleCheck />, text: "This record would be stored as it is shown below." },
  confirm: { icon: <CircleQuestionMark />, text: "The customer would be asked before it is stored." },
  reject: { icon: <CircleX />, text: "A field cannot be right, so the customer would be asked to mend it." },
};

type Props = { result: CheckResult; answers: Record<string, string>; onAnswers(answers: Record<string, string>): void };

export function Verdict({ result: { verdict, quality, prompts }, answers, onAnswers }: Props) {
  const { label, color } = VERDICTS[verdict];
  return (
    <Alert
      role="status"
      color={color}
      bg={`${color}.0`}
      bd={`1px solid ${color}.2`}
      icon={MEANINGS[verdict].icon}
      title={label}
    >
      <Stack gap="xs" align="start">
        {MEANINGS[verdict].text} Quality: {quality} out of 100.
        {prompts.map((prompt) => (
          <Question
            key={prompt.id}
            prompt={prompt}
            onAnswer={(option) => onAnswers({ ...answers, [prompt.id]: option })}
          />
        ))}
        {Object.keys(answers).length > 0 && (
          <Button variant="default" size="xs" onClick={() => onAnswers({})}>
            Take back the answers
          </Button>
        )}
      </Stack>
    </Alert>
  );
}
