export { pointsText, pointsWord } from '@brushwork/shared/ui';
