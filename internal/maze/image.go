package maze

func (r *reader) readImage() error { return r.errorf("this is an image; expected text") }
