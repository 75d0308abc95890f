/** Whether keys pressed on an element are text. @param {EventTarget | null} element */
export function isTextField(element) {
  const fields = "textarea, input:not([type=radio], [type=checkbox], [type=range])";
  return element instanceof Element && element.matches(fields);
}
