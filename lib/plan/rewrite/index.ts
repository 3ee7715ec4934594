import type { Plan } from "../plan";
import { distinctJoinToSemi } from "./distinct-join-to-semi";
import { dropInnerSorts } from "./drop-inner-sorts";
import { pruneColumns } from "./prune-columns";
import { pushFilters } from "./push-filters";

const RULES: ((plan: Plan) => Plan)[] = [dropInnerSorts, pushFilters, pruneColumns, distinctJoinToSemi];

export const rewrite = (plan: Plan): Plan => RULES.reduce((current, rule) => rule(current), plan);
