import { Database, FlaskConical, KeyRound, LayoutDashboard, type LucideIcon, MapPinned } from "lucide-react";
import type { ComponentType } from "react";
import { CollectionsScreen } from "../collections/collections-screen.js";
import { DashboardScreen } from "../dashboard/dashboard-screen.js";
import { KeysScreen } from "../keys/keys-screen.js";
import { ReferenceScreen } from "../reference/reference-screen.js";
import type { Role } from "../session/session.js";
import { TryScreen } from "../try/try-screen.js";

export type Screen = { path: string; label: string; icon: LucideIcon; role: Role; component: ComponentType };

/** The menu. The first screen is the one that the console opens on. */
export const SECTIONS: { title: string; screens: Screen[] }[] = [
  {
    title: "Data",
    screens: [
      { path: "/try", label: "Try a record", icon: FlaskConical, role: "agent", component: TryScreen },
      { path: "/dashboard", label: "Dashboard", icon: LayoutDashboard, role: "steward", component: DashboardScreen },
    ],
  },
  {
    title: "Set-up",
    screens: [
      { path: "/collections", label: "Collections", icon: Database, role: "steward", component: CollectionsScreen },
      { path: "/reference", label: "Reference data", icon: MapPinned, role: "steward", component: ReferenceScreen },
      { path: "/keys", label: "Keys", icon: KeyRound, role: "admin", component: KeysScreen },
    ],
  },
];
