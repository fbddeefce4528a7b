import 'react-easy-crop/react-easy-crop.css';
import { LIMITS } from '@brushwork/contracts/limits';
import { type ReactElement, useState } from 'react';
import Cropper from 'react-easy-crop';
import type { CropArea, Photo } from './photo';
import styles from './picture-picker.module.css';

const MAX_ZOOM = 4;

export interface PhotoCropperProps {
  photo: Photo;
  /** Width divided by height. */
  ratio: number;
  round?: boolean;
  /** Where the crop starts, when it was made before. */
  initialArea?: CropArea;
  onChange: (area: CropArea) => void;
}

export function CropSurface({
  photo,
  ratio,
  round,
  initialArea,
  onChange,
}: PhotoCropperProps): ReactElement {
  const [position, setPosition] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [startingArea] = useState(initialArea);
  const maxZoom = Math.min(MAX_ZOOM, Math.min(photo.width, photo.height) / LIMITS.imageMinSide);

  return (
    <div className={styles.stack}>
      <div className={styles.cropper}>
        <Cropper
          image={photo.image.src}
          aspect={ratio}
          cropShape={round ? 'round' : 'rect'}
          crop={position}
          zoom={zoom}
          maxZoom={maxZoom}
          keyboardStep={10}
          initialCroppedAreaPercentages={startingArea}
          onCropChange={setPosition}
          onZoomChange={setZoom}
          onCropComplete={onChange}
          cropperProps={{
            role: 'application',
            'aria-label': 'Crop. The arrow keys move the photo.',
          }}
          // The content security policy forbids the style tag that it would add.
          disableAutomaticStylesInjection
        />
      </div>
      <label className={styles.zoom}>
        Zoom
        <input
          type="range"
          min={1}
          max={maxZoom}
          step={0.05}
          value={zoom}
          onChange={(event) => setZoom(event.target.valueAsNumber)}
        />
      </label>
    </div>
  );
}
