import { Button, Center, Paper, PasswordInput, Stack, Text, Title } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { Brand } from "../shell/brand.js";
import { Failure } from "../ui/failure.js";
import { Form } from "../ui/form.js";
import { clientFor, dataOf } from "./client.js";
import { signIn } from "./key.js";

/** `refusal` says why the saved key was not enough. */
export function SignIn({ refusal }: { refusal?: Error }) {
  const [key, setKey] = useInputState("");
  const attempt = useMutation({
    mutationFn: async () => dataOf(clientFor(key.trim()).api.GET("/v1/key")),
    onSuccess: () => signIn(key.trim()),
  });
  return (
    <Center component="main" mih="100vh" p="md">
      <Paper w={420} p="xl">
        <Form onSubmit={attempt.mutate}>
          <Brand />
          <Stack gap={4}>
            <Title>Sign in</Title>
            <Text c="dimmed" size="sm">
              Open the link that the service printed when it first started, or paste a key from your administrator.
            </Text>
          </Stack>
          <PasswordInput label="Key" value={key} onChange={setKey} autoComplete="current-password" required autoFocus />
          <Failure error={attempt.error ?? refusal} />
          <Button type="submit" loading={attempt.isPending}>
            Sign in
          </Button>
        </Form>
      </Paper>
    </Center>
  );
}
