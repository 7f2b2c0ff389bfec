import { type CSSVariablesResolver, createTheme, type MantineColorsTuple } from "@mantine/core";

const shades = (list: string) => list.split(" ") as unknown as MantineColorsTuple;

/** From the seventh shade on, each holds WCAG AA against white and against its own two lightest. */
const colors = {
  blue: shades("#f0f6fd #e0ecf9 #c0d7f1 #9bbfe7 #72a3db #4784ca #1f5fa8 #1a508e #164275 #12355d"),
  green: shades("#eff9f3 #dcf2e5 #b9e4cb #8ed1ab #5fb887 #389e68 #17754a #13633f #105234 #0c4029"),
  yellow: shades("#fff9eb #fdefcb #fbe09e #f7cc6a #efb43c #d9961a #8a5400 #764800 #623c00 #4e3000"),
  red: shades("#fdf3f2 #fbe4e2 #f6c6c2 #efa19b #e5776f #d5524a #b32929 #992323 #7f1d1d #661717"),
};

export const theme = createTheme({
  colors,
  black: "#1c2430",
  fontFamily: "Inter, 'Inter Extended', system-ui, sans-serif",
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  headings: {
    fontWeight: "600",
    sizes: { h1: { fontSize: "1.5rem" }, h2: { fontSize: "1.0625rem" }, h3: { fontSize: "0.9375rem" } },
  },
  components: {
    Badge: { defaultProps: { variant: "light", tt: "none", radius: "sm", fw: 600, fz: "xs", miw: "max-content" } },
    CloseButton: { defaultProps: { "aria-label": "Close" } },
    Modal: { defaultProps: { centered: true }, styles: { title: { fontWeight: 600 } } },
    Notification: { defaultProps: { withBorder: true } },
    NumberInput: { defaultProps: { hideControls: true } },
    Paper: { defaultProps: { withBorder: true } },
    Table: { defaultProps: { verticalSpacing: "xs" } },
  },
});

export const cssVariablesResolver: CSSVariablesResolver = () => ({
  variables: {},
  light: { "--mantine-color-dimmed": "#596473", "--mantine-color-placeholder": "#6b7584" },
  dark: {},
});
