export { type CropArea, closePhoto, openPhoto, type Photo, PhotoError, shrinkPhoto } from './photo';
export { PhotoCropper } from './photo-cropper';
export { PhotoDrop } from './photo-drop';
export { PictureLibrary } from './picture-library';
export { type PictureChoice, PicturePicker } from './picture-picker';
