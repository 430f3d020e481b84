package confine

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Token returns one of low integrity, which the caller must close. A process
// that has it can write only what is labelled so, as the policy's folders now are.
func (p *Policy) Token() (windows.Token, error) {
	for _, folder := range p.Write {
		if err := labelLow(folder); err != nil {
			return 0, fmt.Errorf("labelling %s: %w", folder, err)
		}
	}
	var own, token windows.Token
	if err := windows.OpenProcessToken(windows.CurrentProcess(), windows.TOKEN_DUPLICATE, &own); err != nil {
		return 0, err
	}
	defer func() { _ = own.Close() }()
	if err := windows.DuplicateTokenEx(own, windows.MAXIMUM_ALLOWED, nil, windows.SecurityImpersonation,
		windows.TokenPrimary, &token); err != nil {
		return 0, err
	}
	if err := lower(token); err != nil {
		_ = token.Close()
		return 0, fmt.Errorf("lowering a token: %w", err)
	}
	return token, nil
}

func lower(token windows.Token) error {
	low, err := windows.CreateWellKnownSid(windows.WinLowLabelSid)
	if err != nil {
		return err
	}
	label := windows.Tokenmandatorylabel{Label: windows.SIDAndAttributes{Sid: low, Attributes: windows.SE_GROUP_INTEGRITY}}
	return windows.SetTokenInformation(token, windows.TokenIntegrityLevel, (*byte)(unsafe.Pointer(&label)), label.Size())
}

// labelLow labels a folder, and all that is or will be in it.
func labelLow(folder string) error {
	descriptor, err := windows.SecurityDescriptorFromString("S:(ML;OICI;NW;;;LW)")
	if err != nil {
		return err
	}
	labels, _, err := descriptor.SACL()
	if err != nil {
		return err
	}
	return windows.SetNamedSecurityInfo(folder, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil,
		nil, nil, labels)
}
