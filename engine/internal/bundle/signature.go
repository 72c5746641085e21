package bundle

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/lestrrat-go/jwx/v3/jwk"
	"github.com/lestrrat-go/jwx/v3/jws/jwsbb"
	opabundle "github.com/open-policy-agent/opa/v1/bundle"
)

// keyID is the id under which stock OPA signs and verifies by default.
const keyID = "default"

// A Verification says what must have signed every source. With a nil Key, nothing must.
type Verification struct {
	Key   []byte
	Scope string
}

func (s *Source) verification(v Verification) (*opabundle.VerificationConfig, error) {
	key := v.Key
	signatures, signed := s.files[".signatures.json"]
	switch {
	case key == nil && v.Scope != "":
		return nil, errors.New("a scope was given, but no verification key to check it with")
	case key == nil && signed:
		return nil, errors.New("it is signed, but no verification key was given to check the signature")
	case key == nil:
		return nil, nil
	case len(key) == 0:
		return nil, errors.New("the verification key is empty")
	case !signed:
		return nil, errors.New("it has no signature (.signatures.json), and a verification key was given")
	}
	algorithm, err := algorithmOf(signatures)
	if err != nil {
		return nil, fmt.Errorf("its signature cannot be read: %w", err)
	}
	// The signer names the algorithm, so a public key must never be taken for an HMAC secret.
	if isPEM(key) == strings.HasPrefix(algorithm, "HS") || strings.EqualFold(algorithm, "none") {
		return nil, fmt.Errorf("its signature uses %q, which does not suit the verification key", algorithm)
	}
	keys := map[string]*opabundle.KeyConfig{keyID: {Key: string(key), Algorithm: algorithm}}
	return opabundle.NewVerificationConfig(keys, keyID, v.Scope, nil), nil
}

func algorithmOf(signatures []byte) (string, error) {
	var config opabundle.SignaturesConfig
	if err := json.Unmarshal(signatures, &config); err != nil {
		return "", err
	}
	if len(config.Signatures) != 1 {
		return "", fmt.Errorf("want one signature, found %d", len(config.Signatures))
	}
	header, _, _, err := jwsbb.SplitCompactString(config.Signatures[0])
	if err != nil {
		return "", err
	}
	return jwsbb.HeaderGetString(jwsbb.HeaderParseCompact(header), "alg")
}

func isPEM(key []byte) bool {
	return bytes.Contains(key, []byte("-----BEGIN"))
}

// Sign signs a bundle as opa build --signing-key does, with the usual algorithm for the key: a
// private key in PEM, or else an HMAC secret.
func Sign(b *opabundle.Bundle, key []byte) error {
	if len(key) == 0 {
		return errors.New("the signing key is empty")
	}
	if err := b.GenerateSignature(opabundle.NewSigningConfig(string(key), algorithmFor(key), ""), keyID, true); err != nil {
		return fmt.Errorf("the signing key cannot be used: %w", err)
	}
	return nil
}

func algorithmFor(key []byte) string {
	if !isPEM(key) {
		return "HS256"
	}
	private, _, _ := jwk.NewPEMDecoder().Decode(key) // OPA words the error, when it reads the key to sign
	switch private := private.(type) {
	case *ecdsa.PrivateKey:
		return fmt.Sprintf("ES%d", min(private.Params().BitSize, 512))
	case ed25519.PrivateKey:
		return "EdDSA"
	default:
		return "RS256"
	}
}
