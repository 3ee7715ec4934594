import { runInNewContext } from "node:vm";
import { analyze } from "eslint-scope";
import type { Root, RootContent } from "mdast";
import type { MdxjsEsm } from "mdast-util-mdx";
import { fail, type Location } from "../mistake";
import { isElement } from "./nodes";

type Program = NonNullable<NonNullable<MdxjsEsm["data"]>["estree"]>;

// A page is rendered by Node and by the browser, which share only the language's own globals.
const BUILT_IN: string[] = runInNewContext("Object.getOwnPropertyNames(globalThis)");
// `{1, 2}` would print only its last item, and an object cannot be printed.
const NOT_TEXT = ["SequenceExpression", "ObjectExpression"];

const scopesOf = (program: Program): ReturnType<typeof analyze> =>
  analyze(program, { ecmaVersion: 2022, sourceType: "module", fallback: "iteration" });

/** The names that a page imports or defines. */
export const declaredNames = (tree: Root): string[] =>
  tree.children.flatMap((node) =>
    node.type === "mdxjsEsm"
      ? scopesOf(node.data!.estree!).globalScope!.childScopes[0]!.variables.map(({ name }) => name)
      : [],
  );

function expectDeclared(program: Program | null | undefined, declared: string[], at: Location): void {
  const name = (program ? scopesOf(program).globalScope!.through : [])
    .map(({ identifier }) => identifier.name)
    .find((name) => !declared.includes(name) && !BUILT_IN.includes(name));
  if (name) fail(at, "course.undefinedName", { name });
}

/** Finds the JavaScript in a node that compiles, but would fail or mislead when the page is rendered. */
export function checkExpressions(node: RootContent, declared: string[], at: Location): void {
  if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression") {
    const program = node.data?.estree;
    expectDeclared(program, declared, at);
    const statement = program?.body[0];
    if (statement?.type === "ExpressionStatement" && NOT_TEXT.includes(statement.expression.type)) {
      fail(at, "course.badBraces");
    }
  }
  if (!isElement(node)) return;
  for (const attribute of node.attributes) {
    const code = attribute.type === "mdxJsxAttribute" ? attribute.value : attribute;
    if (typeof code === "object") expectDeclared(code?.data?.estree, declared, at);
  }
}
