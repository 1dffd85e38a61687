// Init scripts that together make a browser treat Ogg as Safari did before 18.4.

export function refuseToDecodeOgg(): void {
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    const isOgg = new TextDecoder().decode(bytes.slice(0, 4)) === 'OggS';
    if (isOgg) return Promise.reject(new DOMException('Decoding failed', 'EncodingError'));
    return decodeAudioData.call(this, bytes);
  };
}

export function admitNoOgg(): void {
  const { canPlayType } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.canPlayType = function (type) {
    return type.includes('/ogg') ? '' : canPlayType.call(this, type);
  };
}
