import {
  BookOpen,
  Database,
  FileSpreadsheet,
  FlaskConical,
  KeyRound,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  MapPinned,
  SlidersHorizontal,
  Users,
} from "lucide-react";
import type { ComponentType } from "react";
import { CollectionsScreen } from "../collections/collections-screen.js";
import { DashboardScreen } from "../dashboard/dashboard-screen.js";
import { FilesScreen } from "../files/files-screen.js";
import { KeysScreen } from "../keys/keys-screen.js";
import { KnowledgeScreen } from "../knowledge/knowledge-screen.js";
import { MasterScreen } from "../master/master-screen.js";
import { ReferenceScreen } from "../reference/reference-screen.js";
import { ReviewsScreen } from "../reviews/reviews-screen.js";
import type { Role } from "../session/session.js";
import { TryScreen } from "../try/try-screen.js";
import { TuningScreen } from "../tuning/tuning-screen.js";

export type Screen = { path: string; label: string; icon: LucideIcon; role: Role; component: ComponentType };

/** The menu. */
export const SECTIONS: { title: string; screens: Screen[] }[] = [
  {
    title: "Data",
    screens: [
      { path: "/try", label: "Try a record", icon: FlaskConical, role: "agent", component: TryScreen },
      { path: "/dashboard", label: "Dashboard", icon: LayoutDashboard, role: "steward", component: DashboardScreen },
      { path: "/reviews", label: "Review queue", icon: ListChecks, role: "steward", component: ReviewsScreen },
      { path: "/master", label: "Master", icon: Users, role: "steward", component: MasterScreen },
      { path: "/files", label: "Files", icon: FileSpreadsheet, role: "agent", component: FilesScreen },
    ],
  },
  {
    title: "Rules",
    screens: [
      { path: "/knowledge", label: "Knowledge base", icon: BookOpen, role: "steward", component: KnowledgeScreen },
      { path: "/tuning", label: "Match tuning", icon: SlidersHorizontal, role: "steward", component: TuningScreen },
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
