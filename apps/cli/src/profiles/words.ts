import type { FunctionChange, ProfiledEvent } from "@pmukit/profile";

/** What to say beside a function's name, so that it can be found. */
export const whereOf = ({
  name,
  home,
  inlinedIn,
}: Pick<FunctionChange, "name" | "home" | "inlinedIn">): string =>
  [home === name ? "" : home, inlinedIn && `inlined in ${inlinedIn}`].filter(Boolean).join(", ");

export const headingOf = ({ name, estimate }: ProfiledEvent): string => (estimate ? `${name} (est.)` : name);
