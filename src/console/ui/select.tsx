import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import { optionsOf } from "./format.js";

type Props<Value extends string> = Omit<NativeSelectProps, "value" | "onChange" | "data"> & {
  labels: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
};

/** One of a fixed set of choices. */
export function Select<Value extends string>({ labels, onChange, ...select }: Props<Value>) {
  return (
    <NativeSelect {...select} data={optionsOf(labels)} onChange={({ target }) => onChange(target.value as Value)} />
  );
}
