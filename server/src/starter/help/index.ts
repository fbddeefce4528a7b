export { STARTER_FAQS } from './faqs';
export { STARTER_INSTRUCTION_PAGES } from './instruction-pages';
