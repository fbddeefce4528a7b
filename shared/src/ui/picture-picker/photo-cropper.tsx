import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { ErrorState, LoadingState } from '../states/states';
import type { PhotoCropperProps } from './crop-surface';

type Tool = 'loading' | 'failed' | { CropSurface: ComponentType<PhotoCropperProps> };

/** Fetches the cropping library on first use. Unlike `React.lazy`, it can try again. */
export function PhotoCropper(props: PhotoCropperProps): ReactElement {
  const [tool, setTool] = useState<Tool>('loading');

  useEffect(() => {
    if (tool === 'loading') import('./crop-surface').then(setTool, () => setTool('failed'));
  }, [tool]);

  if (tool === 'loading') return <LoadingState />;
  if (tool === 'failed') {
    return (
      <ErrorState message="The cropping tool did not arrive." onRetry={() => setTool('loading')} />
    );
  }
  return <tool.CropSurface {...props} />;
}
