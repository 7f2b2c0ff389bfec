import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";

export function EntityLink({ id, children = id }: { id: string; children?: ReactNode }) {
  return (
    <Anchor component={Link} href={`/master/${id}`} inherit fw={600}>
      {children}
    </Anchor>
  );
}
