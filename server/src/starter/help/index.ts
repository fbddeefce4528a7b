export { STARTER_FAQS, type StarterFaq } from './faqs';
export { STARTER_INSTRUCTION_PAGES, type StarterInstructionPage } from './instruction-pages';
