import type { List, Paragraph, RootContent } from "mdast";
import { fail, type Location } from "../mistake";
import { predictionSchema } from "../schema";
import { validate } from "../validate";
import { attributesOf, element, type Element } from "./nodes";

const isChoices = (node: RootContent): node is List =>
  node.type === "list" && node.children.every((item) => typeof item.checked === "boolean");

/** Turns the task list in a `<Prediction>` into its choices. What comes before the list is the question. */
export function readPrediction(node: Element, at: Location): { id: string; display: Element } {
  const { id } = validate(predictionSchema, attributesOf(node, at), () => at);
  const children = node.children as RootContent[];
  const list = children.find(isChoices);
  if (!list || list.children.length < 2 || list.children.filter((item) => item.checked).length !== 1) {
    fail(at, "course.needsChoices");
  }
  const choices = list.children.map(({ checked, children: [text, ...rest] }) => {
    if (text?.type !== "paragraph" || rest.length > 0) fail(at, "course.needsChoices");
    return element("Choice", { correct: checked === true }, (text as Paragraph).children);
  });
  const index = children.indexOf(list);
  const question = element("Question", {}, [element("div", {}, children.slice(0, index)), ...choices]);
  return { id, display: element("Prediction", { id }, [question, ...children.slice(index + 1)]) };
}
